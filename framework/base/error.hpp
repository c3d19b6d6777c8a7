// The three ways in which a command ends early. Any other exception means that it failed (status 1).
#pragma once

#include <exception>
#include <stdexcept>
#include <string>

namespace taikai {

// Bad usage or input (status 2). A place is like "cup.yaml:3:7" or "--games", or empty.
struct InputError : std::runtime_error {
    InputError(const std::string& where, const std::string& why)
        : std::runtime_error(where.empty() ? why : where + ": " + why), place(where), cause(why) {}
    std::string place;
    std::string cause;
};

// The user pressed Ctrl-C (status 130).
struct Interrupted : std::exception {
    const char* what() const noexcept override { return "interrupted"; }
};

}  // namespace taikai
