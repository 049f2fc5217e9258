#define ALTERNATIVE 1
#include "obey_flow.cl"
