# What every target of the project shares.
add_library(maze_settings INTERFACE)
target_include_directories(maze_settings INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(maze_settings SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/generated)
target_compile_definitions(maze_settings INTERFACE MAZE_VERSION="${PROJECT_VERSION}")
target_compile_options(maze_settings INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                               -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(maze_settings INTERFACE -Wno-restrict)  # It misfires inside std::string.
endif()
add_library(maze_checks INTERFACE)
target_link_libraries(maze_checks INTERFACE maze_settings)
if(MAZE_SANITIZERS)
  target_compile_options(maze_checks INTERFACE -fsanitize=${MAZE_SANITIZERS} -fno-sanitize-recover=all
                                               -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  target_link_options(maze_checks INTERFACE -fsanitize=${MAZE_SANITIZERS})
endif()

# A folder is compiled as one unit, which halves the time of a build and of the linter.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# maze_library(FOLDER DEPENDENCY...) makes the library maze_FOLDER from all the sources under FOLDER.
function(maze_library folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(maze_${folder} STATIC ${sources})
  target_link_libraries(maze_${folder} PUBLIC maze_checks ${ARGN})
endfunction()

# maze_embed(NAME FOLDER PATTERN...) makes embedded/NAME.hpp, in which embedded::NAME("path") is the text of
# that file under FOLDER.
function(maze_embed name folder)
  get_filename_component(folder ${folder} ABSOLUTE)
  list(TRANSFORM ARGN PREPEND ${folder}/)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(cases "")
  foreach(path ${files})
    file(RELATIVE_PATH file ${folder} ${path})
    file(READ ${path} text)
    string(APPEND cases "  if (file == \"${file}\") return R\"embedded(${text})embedded\";\n")
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/.cmake/embedded.hpp.in ${PROJECT_BINARY_DIR}/generated/embedded/${name}.hpp @ONLY)
endfunction()
