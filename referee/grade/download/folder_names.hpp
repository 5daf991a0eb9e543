// What the name of a file or folder suggests, when no course site chose it.
#pragma once

#include <string>

namespace maze {

// Such as "Section 2" or "monday".
bool is_section_name(const std::string& name);
// Such as main.py, src or a header: no student is called that.
bool is_part_of_a_program(const std::string& name);
// Such as robot.py or part2.cpp.
bool is_named_as_an_exercise(const std::string& name);
// Either of those, or a name that begins like one, such as robot_final.py.
bool is_named_after_the_work(const std::string& name);
// Such as a README or a gradebook, lying beside the hand-ins.
bool is_paperwork(const std::string& name);

}  // namespace maze
