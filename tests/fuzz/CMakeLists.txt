taikai_test(parsers LOADS_PLUGINS USES config)

# `./dev fuzz` builds these with Clang. Other builds only name them, so that the linter sees the driver.
function(taikai_fuzzer parser folder)
  add_executable(fuzz_${parser} EXCLUDE_FROM_ALL driver/driver.cpp ${parser}_property.cpp)
  target_compile_definitions(fuzz_${parser} PRIVATE TAIKAI_PROPERTY=check_${parser})
  target_link_libraries(fuzz_${parser} PRIVATE taikai_${folder} taikai_players taikai_warnings)
  target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
endfunction()

taikai_fuzzer(config config)
taikai_fuzzer(notation input)
taikai_fuzzer(protocol players)
