find_package(GTest REQUIRED)
find_package(GIF REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
list(FILTER sources EXCLUDE REGEX node_modules)
add_executable(maze-tests ${sources} fuzz/parsers.cpp)
set_target_properties(maze-tests PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
target_link_libraries(maze-tests PRIVATE maze_bot maze_games maze_exercise maze_grade maze_contest
                                         GTest::gmock GTest::gtest_main rapidcheck GIF::GIF)
target_compile_definitions(maze-tests PRIVATE MAZE_SOURCE="${PROJECT_SOURCE_DIR}" MAZE_BIN="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_compile_options(maze-tests PRIVATE -O0)  # They compile in half the time, and the product does the work.
add_dependencies(maze-tests maze-referee maze-bot)
gtest_discover_tests(maze-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

# Programs that are built only on request, but linted like the rest.
function(maze_extra name)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${name} PRIVATE maze_settings)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/extras)
endfunction()

maze_extra(tiny-referee games/tiny_referee.cpp)
target_link_libraries(tiny-referee PRIVATE maze_cli maze_games)
add_dependencies(maze-tests tiny-referee)

foreach(program baseline echo lockstep mouse spawn)
  maze_extra(${program} bench/${program}.cpp)
  target_link_options(${program} PRIVATE -Wl,--as-needed)
endforeach()
maze_extra(algorithms bench/algorithms.cpp)
target_link_libraries(algorithms PRIVATE maze_protocol Boost::headers benchmark::benchmark_main)
add_custom_target(benchmarks DEPENDS baseline echo lockstep mouse spawn algorithms)

maze_extra(fuzz-parsers fuzz/main.cpp fuzz/parsers.cpp)
target_link_libraries(fuzz-parsers PRIVATE maze_games maze_exercise maze_grade)
target_link_options(fuzz-parsers PRIVATE -fsanitize=fuzzer)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/examples/*.cpp)
foreach(source ${examples})
  get_filename_component(name ${source} NAME_WE)
  maze_extra(${name} ${source})
endforeach()

file(GLOB starters CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/bot/*/starter.cpp)
foreach(source ${starters})
  get_filename_component(folder ${source} DIRECTORY)
  get_filename_component(game ${folder} NAME)
  maze_extra(starter-${game} ${source})
endforeach()
