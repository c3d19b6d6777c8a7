// Where the output of a program that we have started goes.
#pragma once

#include <functional>
#include <string_view>

#include <taikai/process/launch.hpp>

namespace taikai {

// Passes text on as `launch` asks: to our standard error under its label, and to its file.
std::function<void(std::string_view)> output_handler(const Launch& launch);

}  // namespace taikai
