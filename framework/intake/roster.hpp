// Whose files are whose, in the layouts that learning platforms export.
#pragma once

#include <vector>

#include <taikai/intake/file_set.hpp>

namespace taikai::intake {

struct HandIn {
    std::string id;
    std::string name;
    FileSet files;
};

struct Roster {
    std::vector<HandIn> students;
    std::vector<std::string> passed_over;  // loose files that are nobody's
};

// `folder_name` is that of the folder or archive that held `files`. Throws Refusal.
Roster split_by_student(FileSet files, std::string folder_name, Allowance& allowance);

}  // namespace taikai::intake
