# Against an installed Invar: cmake -S examples_c/cpp -B build/cpp -DCMAKE_PREFIX_PATH=DIR && cmake --build build/cpp
cmake_minimum_required(VERSION 3.21)
project(CppExample LANGUAGES CXX)

find_package(Invar 1.0 REQUIRED)

add_executable(tour tour.cpp)
target_compile_features(tour PRIVATE cxx_std_17)
target_compile_options(tour PRIVATE -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(tour PRIVATE Invar::invar)
