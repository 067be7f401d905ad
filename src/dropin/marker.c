#include <portrand/portrand_types.h>

/* By this, the vendor provider tells a drop-in library from the real one. */
PORTRAND_API const int portrand_drop_in = 1;
