# Programs that know Carom only as an installed package. `check` builds a copy of them outside the checkout.
cmake_minimum_required(VERSION 3.16)
project(consumer LANGUAGES C CXX)

find_package(carom 0.1 REQUIRED)
find_package(Threads REQUIRED)

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -pedantic -Werror)

add_executable(pile pile.c)
target_link_libraries(pile carom::static)

add_executable(rollback rollback.cpp)
target_link_libraries(rollback carom::shared Threads::Threads)

foreach(program features hosts refusals)
    add_executable(${program} ${program}.c)
    target_link_libraries(${program} carom::shared m)
endforeach()
