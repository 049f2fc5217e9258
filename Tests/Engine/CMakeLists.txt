# These tests call private classes, so the layers are linked in, and libOpenNet is not.
opennet_suite(Engine OpenNetEngine)
