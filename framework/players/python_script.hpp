// What a script in Python needs from Taikai to start.
#pragma once

#include <taikai/players/spec.hpp>
#include <taikai/process/subprocess.hpp>

namespace taikai {

// Any engine gets the environment, since a shell script or a #! line may start Python.
void prepare_for_python(Launch& launch, const PlayerSpec& spec);
// All that a script must see to import the package.
std::vector<std::filesystem::path> python_package_folders();

}  // namespace taikai
