file(GLOB sources CONFIGURE_DEPENDS *.cpp */*.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|starter).cpp$")
add_library(maze_bot STATIC ${sources})
target_link_libraries(maze_bot PUBLIC maze_protocol)

add_executable(maze-bot main.cpp)
# Loading the C++ library would be half of the bot's time in a small maze.
target_link_options(maze-bot PRIVATE -static-libstdc++ -static-libgcc)
if(MAZE_SANITIZERS)
  # A sanitizer cannot run confined, so the program gets its own plain copy of the code.
  file(GLOB shared_sources CONFIGURE_DEPENDS ../mazes/*.cpp ../protocol/*.cpp)
  target_sources(maze-bot PRIVATE ${sources} ${shared_sources})
  target_link_libraries(maze-bot PRIVATE maze_settings)
  set_target_properties(maze-bot PROPERTIES UNITY_BUILD OFF)
else()
  target_link_libraries(maze-bot PRIVATE maze_bot)
endif()

maze_embed(starters . */starter.* */solution.py)
