# A user's project. It finds an installed Invar, or fetches INVAR_GIT_URL.
cmake_minimum_required(VERSION 3.21)
project(User LANGUAGES C CXX)

if(INVAR_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Invar GIT_REPOSITORY "${INVAR_GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(Invar)
else()
  find_package(Invar 1.0 REQUIRED)
endif()

add_executable(user user.c)
target_link_libraries(user PRIVATE Invar::invar)

add_executable(mkl_user mkl_user.c)
target_link_libraries(mkl_user PRIVATE Invar::mkl_rt)

add_executable(dpl_user dpl_user.cpp)
target_link_libraries(dpl_user PRIVATE Invar::dpl)
