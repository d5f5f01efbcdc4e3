# A CUDA driver and an NVRTC that run kernels on the CPU, so that the CUDA back end is tested with no GPU.

set(folder "${CMAKE_CURRENT_BINARY_DIR}/emulator")
set(INVAR_EMULATOR_ENV INVAR_TEST_GPU=cuda INVAR_TEST_EMULATED=1 "LD_LIBRARY_PATH=${folder}/driver:${folder}/nvrtc")

if(CMAKE_CXX_COMPILER AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  set(sources driver.cpp graphs.cpp grid.cpp memory.cpp streams.cpp)
  list(TRANSFORM sources PREPEND cuda_emulator/)
  add_library(emulated_driver SHARED ${sources})
  set_target_properties(emulated_driver PROPERTIES OUTPUT_NAME cuda SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY "${folder}/driver")
  target_link_options(emulated_driver PRIVATE -Wl,-z,nodelete -Wl,-Bsymbolic)

  add_library(emulated_nvrtc SHARED cuda_emulator/nvrtc.cpp)
  set_target_properties(emulated_nvrtc PROPERTIES OUTPUT_NAME nvrtc SOVERSION 12 LIBRARY_OUTPUT_DIRECTORY "${folder}/nvrtc")
  # Its version changes with the headers that it compiles into kernels, which keeps stale ones out of the cache.
  set(headers "${CMAKE_CURRENT_LIST_DIR}/device.h" "${CMAKE_CURRENT_LIST_DIR}/grid.h")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
  set(digest "")
  foreach(header IN LISTS headers)
    file(READ "${header}" text)
    string(SHA256 digest "${digest}${text}")
  endforeach()
  string(SUBSTRING ${digest} 0 7 digest)
  target_compile_definitions(emulated_nvrtc PRIVATE
    VERSION=0x${digest} "COMPILER=\"${CMAKE_CXX_COMPILER}\"" "DEVICE_HEADER=\"${CMAKE_CURRENT_LIST_DIR}/device.h\"")

  # As in the toolkit, the stub has the driver's soname but only the file name libcuda.so.
  add_library(stub_driver MODULE cuda_emulator/stubs.c)
  set_target_properties(stub_driver PROPERTIES OUTPUT_NAME cuda LIBRARY_OUTPUT_DIRECTORY "${folder}/stubs")
  target_link_options(stub_driver PRIVATE -Wl,-soname,libcuda.so.1)
  add_library(newer_nvrtc SHARED cuda_emulator/stubs.c)
  set_target_properties(newer_nvrtc PROPERTIES OUTPUT_NAME nvrtc SOVERSION 13 LIBRARY_OUTPUT_DIRECTORY "${folder}/nvrtc-13")
  target_compile_definitions(newer_nvrtc PRIVATE MAJOR=13)
endif()
