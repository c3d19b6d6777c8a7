#include "usage.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <dirent.h>
#include <fcntl.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "../warden.hpp"

namespace taikai::warden {
namespace {

// The kernel escapes the line breaks in a process's name, so no process can forge a label.
std::uint64_t number_after(const char* label, const char* status) {
    const char* found = std::strstr(status, label);
    return found == nullptr ? 0 : std::strtoull(found + std::strlen(label), nullptr, 10);
}

void add_process(Usage& usage, long process) {
    std::array<char, 64> path{};
    std::snprintf(path.data(), path.size(), "/proc/%ld/status", process);
    const int file = open(path.data(), O_RDONLY);
    if (file < 0) return;
    std::array<char, 8192> status{};
    if (read(file, status.data(), status.size() - 1) > 0) {
        usage.tasks += static_cast<int>(number_after("\nThreads:", status.data()));
        usage.memory += (number_after("\nRssAnon:", status.data()) + number_after("\nRssShmem:", status.data())) << 10;
    }
    close(file);
}

}  // namespace

Usage measure_usage() {
    Usage usage;
    if (DIR* processes = opendir("/proc")) {
        while (const dirent* entry = readdir(processes))
            if (const long process = std::strtol(entry->d_name, nullptr, 10); process > 1) add_process(usage, process);
        closedir(processes);
    }
    struct statvfs scratch{};
    if (statvfs(scratch_folder, &scratch) == 0) usage.scratch_files = scratch.f_files - scratch.f_ffree;
    return usage;
}

}  // namespace taikai::warden
