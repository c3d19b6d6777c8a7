// Finds the program among one student's files.
#pragma once

#include <optional>
#include <vector>

#include <taikai/intake/file_set.hpp>
#include <taikai/intake/submission.hpp>

namespace taikai::intake {

std::optional<Language> language_of(const std::string& path);
// A copy of the module that a starter talks to Taikai through.
bool is_protocol_helper(const std::string& path);
// Such as bot.py or Main.java.
bool has_usual_main_name(const std::string& path);

// The files that the program may start in, which is one if all is well. It never guesses between two that both
// speak the protocol, unless one is called `main_name` or lies higher up.
std::vector<std::string> find_entries(const FileSet& files, const std::string& main_name);
Program program_at(const FileSet& files, const std::string& entry);

}  // namespace taikai::intake
