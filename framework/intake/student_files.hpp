// Makes one student's files fit to run, and keeps them. All of these throw Refusal.
#pragma once

#include <taikai/intake/file_set.hpp>
#include <taikai/intake/submission.hpp>

namespace taikai::intake {

// Leaves only plain files, with sources in UTF-8, and takes off the folders that merely wrap them all.
// With `is_uncounted`, they are taken from the allowance.
void tidy_files(FileSet& files, Allowance& allowance, bool is_uncounted);
// Each archive becomes a folder of the same name.
void unpack_archives(FileSet& files, Allowance& allowance);
// Returns their folder under `cache`. A failure of the disk is a std::system_error.
std::filesystem::path store_files(FileSet files, const Program& program, const std::filesystem::path& cache);

}  // namespace taikai::intake
