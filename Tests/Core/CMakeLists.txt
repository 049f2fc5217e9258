opennet_suite(Core OpenNet)
