#include "curand_mtgp32.h"
