#pragma once

#include <taikai/players/entrant.hpp>
#include <taikai/process/launch.hpp>

namespace taikai {

// What a sandboxed player sees: its own folder, the files that its entry names, the game, and Taikai's part in it.
Sandbox sandbox_of(const Entrant& entrant);

// The file of this program, which a sandbox cannot reach through /proc.
const std::filesystem::path& own_program();

}  // namespace taikai
