if(TARGET basket_option)
  # It checks both prices against the formula. Here Sobol must also be worth 100 times the paths.
  portrand_add_test(examples.basket_option COMMAND sh -c
                    [[said=$("$0") && echo "$said" | grep -E 'need [0-9]{3,} times']]
                    $<TARGET_FILE:basket_option>)
endif()

if(TARGET resume)
  set(labels "")
  if(portrand_gpu_language)
    set(labels gpu)
  endif()
  portrand_add_test(examples.resume LABELS ${labels}
                    COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/resume.sh $<TARGET_FILE:resume>)
endif()
