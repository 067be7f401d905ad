#include "rocrand.h"
