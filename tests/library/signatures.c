/* The type of every C function that has been released, inline ones too (docs/compatibility.md).
 * Compiling is the test. Rows may be added, but never changed. */
#include <portrand/portrand_info.h>
#include <portrand/portrand_key.h>
#include <portrand/portrand_mtgp32_host.h>
#include <portrand/portrand_runtime.h>

#define FUNCTION(result, name, ...)                                                                \
    _Static_assert(_Generic(&(name), result(*)(__VA_ARGS__) : 1, default : 0), #name)
#define CALL(name, ...) FUNCTION(portrandStatus_t, name, __VA_ARGS__)

/* portrand.h */
CALL(portrandCreateGenerator, portrandGenerator_t *, portrandRngType_t);
CALL(portrandCreateGeneratorHost, portrandGenerator_t *, portrandRngType_t);
CALL(portrandCreatePortableGenerator, portrandGenerator_t *, portrandRngType_t);
CALL(portrandCreatePortableGeneratorHost, portrandGenerator_t *, portrandRngType_t);
CALL(portrandDestroyGenerator, portrandGenerator_t);
CALL(portrandSetStream, portrandGenerator_t, portrandStream_t);
CALL(portrandSetPseudoRandomGeneratorSeed, portrandGenerator_t, unsigned long long);
CALL(portrandSetGeneratorOffset, portrandGenerator_t, unsigned long long);
CALL(portrandSetGeneratorOrdering, portrandGenerator_t, portrandOrdering_t);
CALL(portrandSetQuasiRandomGeneratorDimensions, portrandGenerator_t, unsigned int);
CALL(portrandGenerateSeeds, portrandGenerator_t);
CALL(portrandGeneratorFill, portrandGenerator_t, const portrandLaw_t *, void *, size_t);
FUNCTION(const char *, portrandGetBackendReport, void);
CALL(portrandGetGeneratorType, portrandGenerator_t, portrandRngType_t *);
CALL(portrandGetGeneratorProvider, portrandGenerator_t, portrandProvider_t *);
CALL(portrandSetGeneratorDialect, portrandGenerator_t, portrandDialect_t);
CALL(portrandGetGeneratorDialect, portrandGenerator_t, portrandDialect_t *);
CALL(portrandGetPseudoRandomGeneratorSeed, portrandGenerator_t, unsigned long long *);
CALL(portrandGetGeneratorOffset, portrandGenerator_t, unsigned long long *);
CALL(portrandGetGeneratorOrdering, portrandGenerator_t, portrandOrdering_t *);
CALL(portrandGetQuasiRandomGeneratorDimensions, portrandGenerator_t, unsigned int *);
CALL(portrandGetQuasiRandomGeneratorNextPoint, portrandGenerator_t, unsigned long long *);
CALL(portrandGenerate, portrandGenerator_t, unsigned int *, size_t);
CALL(portrandGenerateChar, portrandGenerator_t, unsigned char *, size_t);
CALL(portrandGenerateShort, portrandGenerator_t, unsigned short *, size_t);
CALL(portrandGenerateLongLong, portrandGenerator_t, unsigned long long *, size_t);
CALL(portrandGenerateUniform, portrandGenerator_t, float *, size_t);
CALL(portrandGenerateUniformDouble, portrandGenerator_t, double *, size_t);
CALL(portrandGenerateUniformHalf, portrandGenerator_t, portrandHalf *, size_t);
CALL(portrandGenerateNormal, portrandGenerator_t, float *, size_t, float, float);
CALL(portrandGenerateNormalDouble, portrandGenerator_t, double *, size_t, double, double);
CALL(portrandGenerateNormalHalf, portrandGenerator_t, portrandHalf *, size_t, float, float);
CALL(portrandGenerateLogNormal, portrandGenerator_t, float *, size_t, float, float);
CALL(portrandGenerateLogNormalDouble, portrandGenerator_t, double *, size_t, double, double);
CALL(portrandGenerateLogNormalHalf, portrandGenerator_t, portrandHalf *, size_t, float, float);
CALL(portrandGeneratePoisson, portrandGenerator_t, unsigned int *, size_t, double);
CALL(portrandGeneratePoissonMethod, portrandGenerator_t, unsigned int *, size_t, double,
     portrandMethod_t);
CALL(portrandSaveGenerator, portrandGenerator_t, void *, size_t *);
CALL(portrandLoadGenerator, portrandGenerator_t, const void *, size_t);
CALL(portrandCloneGenerator, portrandGenerator_t *, portrandGenerator_t);
CALL(portrandCreatePoissonDistribution, double, portrandDiscreteDistribution_t *);
CALL(portrandDestroyDistribution, portrandDiscreteDistribution_t);
CALL(portrandGetDirectionVectors32, portrandDirectionVectors32_t **, portrandDirectionVectorSet_t);
CALL(portrandGetDirectionVectors64, portrandDirectionVectors64_t **, portrandDirectionVectorSet_t);
CALL(portrandGetScrambleConstants32, const unsigned int **);
CALL(portrandGetScrambleConstants64, const unsigned long long **);
CALL(portrandGetPortableDirectionVectors32, portrandDirectionVectors32_t **,
     portrandDirectionVectorSet_t);
CALL(portrandGetPortableDirectionVectors64, portrandDirectionVectors64_t **,
     portrandDirectionVectorSet_t);
CALL(portrandGetPortableScrambleConstants32, const unsigned int **);
CALL(portrandGetPortableScrambleConstants64, const unsigned long long **);
CALL(portrandMakePortableDirectionVectors32, portrandDirectionVectors32_t *, unsigned int,
     unsigned int);
CALL(portrandMakePortableDirectionVectors64, portrandDirectionVectors64_t *, unsigned int,
     unsigned int);
CALL(portrandMakePortableScrambledVectors32, portrandDirectionVectors32_t *, unsigned int *,
     unsigned int, unsigned int, unsigned long long);
CALL(portrandMakePortableScrambledVectors64, portrandDirectionVectors64_t *, unsigned long long *,
     unsigned int, unsigned int, unsigned long long);
CALL(portrandGetVersion, int *);
CALL(portrandGetProperty, portrandProperty_t, int *);
CALL(portrandGetBackend, portrandBackend_t *);
CALL(portrandGetVendorVersion, int *);
FUNCTION(const char *, portrandGetStatusName, portrandStatus_t);
FUNCTION(const char *, portrandGetRngTypeName, portrandRngType_t);
FUNCTION(const char *, portrandGetOrderingName, portrandOrdering_t);
FUNCTION(const char *, portrandGetDirectionVectorSetName, portrandDirectionVectorSet_t);
FUNCTION(const char *, portrandGetMethodName, portrandMethod_t);
FUNCTION(const char *, portrandGetPropertyName, portrandProperty_t);
FUNCTION(const char *, portrandGetBackendName, portrandBackend_t);
FUNCTION(const char *, portrandGetProviderName, portrandProvider_t);
FUNCTION(const char *, portrandGetDialectName, portrandDialect_t);
FUNCTION(const char *, portrandGetStatusString, portrandStatus_t);
FUNCTION(const char *, portrandGetLastErrorMessage, void);

/* portrand_runtime.h */
CALL(portrandGetDeviceCount, int *);
CALL(portrandGetDevice, int *);
CALL(portrandSetDevice, int);
CALL(portrandGetDeviceName, int, char *, size_t);
CALL(portrandDeviceSynchronize, void);
CALL(portrandMalloc, void **, size_t);
CALL(portrandFree, void *);
CALL(portrandMemcpy, void *, const void *, size_t);
CALL(portrandMemcpyAsync, void *, const void *, size_t, portrandStream_t);
CALL(portrandStreamCreate, portrandStream_t *);
CALL(portrandStreamDestroy, portrandStream_t);
CALL(portrandStreamSynchronize, portrandStream_t);

/* portrand_key.h */
FUNCTION(portrandKeySource_t, portrandFromKey, portrandKey_t);
FUNCTION(portrandKeySource_t, portrandFromKeys, const portrandKey_t *, size_t);
FUNCTION(portrandKeySource_t, portrandFromCounter, const portrandKey_t *,
         const unsigned long long *);
CALL(portrandKeyFill, portrandKeySource_t, portrandLaw_t, void *, unsigned long long, size_t,
     const portrandKeyOptions_t *);
CALL(portrandKeySplit, portrandKeySource_t, portrandKey_t *, unsigned long long, size_t,
     const portrandKeyOptions_t *);
CALL(portrandKeyAdvance, unsigned long long *, unsigned long long, const portrandKeyOptions_t *);
CALL(portrandCreateDiscreteDistribution, const double *, size_t, portrandDiscreteDistribution_t *);
CALL(portrandCreateDiscreteDistributionHost, const double *, size_t,
     portrandDiscreteDistribution_t *);
CALL(portrandDestroyDistributionHost, portrandDiscreteDistribution_t);
FUNCTION(size_t, portrandGetKernelCount, void);
CALL(portrandGetKernel, size_t, portrandKernel_t *);
FUNCTION(int, portrandFormatKernelName, char *, size_t, const portrandKernel_t *,
         portrandNameForm_t);
CALL(portrandParseKernelName, const char *, portrandKernel_t *);
FUNCTION(const char *, portrandGetDistributionName, portrandDistribution_t);
FUNCTION(const char *, portrandGetDataTypeName, portrandDataType_t);
FUNCTION(const char *, portrandGetIntervalName, portrandInterval_t);
FUNCTION(const char *, portrandGetKeyOriginName, portrandKeyOrigin_t);
FUNCTION(const char *, portrandGetNameFormName, portrandNameForm_t);

/* portrand_law.h */
FUNCTION(portrandLaw_t, portrandBlankLaw, portrandDistribution_t, portrandDataType_t);
FUNCTION(portrandLaw_t, portrandBitsLaw, portrandDataType_t);
FUNCTION(portrandLaw_t, portrandUniformLaw, portrandDataType_t, double, double, portrandInterval_t);
FUNCTION(portrandLaw_t, portrandUnsignedLaw, portrandDataType_t, unsigned long long,
         unsigned long long);
FUNCTION(portrandLaw_t, portrandIntegerLaw, portrandDataType_t, long long, long long);
FUNCTION(portrandLaw_t, portrandNormalLaw, portrandDataType_t, double, double);
FUNCTION(portrandLaw_t, portrandLogNormalLaw, portrandDataType_t, double, double);
FUNCTION(portrandLaw_t, portrandExponentialLaw, portrandDataType_t, double);
FUNCTION(portrandLaw_t, portrandGammaLaw, portrandDataType_t, double, double);
FUNCTION(portrandLaw_t, portrandBernoulliLaw, double);
FUNCTION(portrandLaw_t, portrandBinomialLaw, unsigned, double);
FUNCTION(portrandLaw_t, portrandPoissonLaw, double);
FUNCTION(portrandLaw_t, portrandDiscreteLaw, portrandDiscreteDistribution_t);

/* portrand_mtgp32_host.h */
CALL(portrandMakeMTGP32Constants, const portrandMtgp32Params_t *, portrandMtgp32KernelParams_t *);
CALL(portrandMakeMTGP32KernelState, portrandStateMtgp32_t *, const portrandMtgp32Params_t *,
     portrandMtgp32KernelParams_t *, int, unsigned long long);

/* portable/kernel.h */
FUNCTION(portrandKey_t, portrandKey, unsigned long long);
FUNCTION(portrandKey_t, portrand_key_derive, portrandKey_t, portrand_u32, portrand_u64, int);
FUNCTION(portrandKey_t, portrand_key_fold_in, portrandKey_t, portrand_u64);
FUNCTION(void, portrand_key_split, portrandKey_t, portrandKey_t *, portrand_u64);
FUNCTION(portrandKey_t, portrand_key_at_counter, portrandKey_t, portrand_u64);
FUNCTION(void, portrand_philox_state_init, portrand_u64, portrand_u64, portrand_u64,
         portrandPortableStatePhilox4_32_10_t *);
FUNCTION(void, portrand_philox_state_skip, portrand_u64, portrandPortableStatePhilox4_32_10_t *);
FUNCTION(void, portrand_philox_state_skip_subsequences, portrand_u64,
         portrandPortableStatePhilox4_32_10_t *);
FUNCTION(void, portrand_xorwow_state_skip, portrand_u64, portrandPortableStateXORWOW_t *);
FUNCTION(void, portrand_xorwow_state_skip_subsequences, portrand_u64,
         portrandPortableStateXORWOW_t *);
FUNCTION(void, portrand_xorwow_state_init, portrand_u64, portrand_u64, portrand_u64,
         portrandPortableStateXORWOW_t *);
FUNCTION(void, portrand_mrg32k3a_state_skip, portrand_u64, portrandPortableStateMRG32k3a_t *);
FUNCTION(void, portrand_mrg32k3a_state_skip_subsequences, portrand_u64,
         portrandPortableStateMRG32k3a_t *);
FUNCTION(void, portrand_mrg32k3a_state_skip_sequences, portrand_u64,
         portrandPortableStateMRG32k3a_t *);
FUNCTION(void, portrand_mrg32k3a_state_init, portrand_u64, portrand_u64, portrand_u64,
         portrandPortableStateMRG32k3a_t *);
FUNCTION(void, portrand_sobol32_state_skip, portrand_u64, portrandPortableStateSobol32_t *);
FUNCTION(void, portrand_sobol32_state_init, const portrand_u32 *, portrand_u32, portrand_u64,
         portrandPortableStateSobol32_t *);
FUNCTION(void, portrand_sobol64_state_skip, portrand_u64, portrandPortableStateSobol64_t *);
FUNCTION(void, portrand_sobol64_state_init, const portrand_u64 *, portrand_u64, portrand_u64,
         portrandPortableStateSobol64_t *);
FUNCTION(portrand_source, portrand_philox_source, portrandPortableStatePhilox4_32_10_t *);
FUNCTION(portrand_source, portrand_xorwow_source, portrandPortableStateXORWOW_t *);
FUNCTION(portrand_source, portrand_mrg32k3a_source, portrandPortableStateMRG32k3a_t *);
FUNCTION(portrand_source, portrand_sobol32_source, portrandPortableStateSobol32_t *);
FUNCTION(portrand_source, portrand_sobol64_source, portrandPortableStateSobol64_t *);
FUNCTION(portrand_block, portrand_draw_words, portrand_source, portrand_u32);
FUNCTION(portrand_u32, portrand_draw_word, portrand_source);
FUNCTION(portrand_u64, portrand_draw_u64, portrand_source);
FUNCTION(float, portrand_draw_uniform_f32, portrand_source);
FUNCTION(double, portrand_draw_uniform_f64, portrand_source);
FUNCTION(portrand_pair_f32, portrand_draw_normal_pair_f32, portrand_source);
FUNCTION(portrand_pair_f64, portrand_draw_normal_pair_f64, portrand_source);
FUNCTION(float, portrand_draw_normal_f32, portrand_source);
FUNCTION(double, portrand_draw_normal_f64, portrand_source);
FUNCTION(float, portrand_draw_log_normal_f32, portrand_source, float, float);
FUNCTION(double, portrand_draw_log_normal_f64, portrand_source, double, double);
FUNCTION(portrand_u32, portrand_draw_discrete, portrand_source,
         const struct portrandDiscreteDistribution_st *);
FUNCTION(portrand_u32, portrand_draw_poisson, portrand_source, double);
FUNCTION(void, portrand_key_init, portrandKey_t, portrandPortableStatePhilox4_32_10_t *);
FUNCTION(float, portrand_draw_interval_f32, portrand_source, float, float, portrandInterval_t);
FUNCTION(double, portrand_draw_interval_f64, portrand_source, double, double, portrandInterval_t);
FUNCTION(portrandHalf, portrand_draw_interval_f16, portrand_source, float, float,
         portrandInterval_t);
FUNCTION(portrandBfloat16, portrand_draw_interval_bf16, portrand_source, float, float,
         portrandInterval_t);
FUNCTION(portrand_u32, portrand_draw_up_to_u32, portrand_source, portrand_u32);
FUNCTION(portrand_u64, portrand_draw_up_to_u64, portrand_source, portrand_u64);
FUNCTION(float, portrand_draw_exponential_f32, portrand_source, float);
FUNCTION(double, portrand_draw_exponential_f64, portrand_source, double);
FUNCTION(float, portrand_draw_gamma_f32, portrand_source, float, float);
FUNCTION(double, portrand_draw_gamma_f64, portrand_source, double, double);
FUNCTION(int, portrand_draw_bernoulli, portrand_source, double);
FUNCTION(portrand_u32, portrand_draw_binomial, portrand_source, portrand_u32, double);
FUNCTION(portrand_u16, portrand_f16_from_f32, float);
FUNCTION(portrand_u16, portrand_bf16_from_f32, float);
FUNCTION(portrandKey_t, portrandKeyFoldIn, portrandKey_t, unsigned long long);
FUNCTION(portrandKey_t, portrandKeyAtCounter, portrandKey_t, unsigned long long);

/* portrand_info.h */
FUNCTION(const portrandLawInfo_t *, portrandGetLawInfo, size_t);
FUNCTION(const portrandRngInfo_t *, portrandGetRngInfo, size_t);
