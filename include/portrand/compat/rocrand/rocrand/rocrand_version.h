/* The release of rocRAND whose names and numbers these headers have: 4.2.0, of ROCm 7.2. */
#ifndef ROCRAND_VERSION_H_
#define ROCRAND_VERSION_H_

#define ROCRAND_VERSION 400200

#endif
