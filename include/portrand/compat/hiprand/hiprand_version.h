/* The release of hipRAND whose names and numbers these headers have: 2.12.0, of ROCm 6.4. */
#ifndef HIPRAND_VERSION_H_
#define HIPRAND_VERSION_H_

#define HIPRAND_VERSION 201200

#endif
