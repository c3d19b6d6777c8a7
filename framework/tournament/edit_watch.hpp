#pragma once

#include <taikai/plan/plan.hpp>
#include <taikai/process/channel.hpp>

namespace taikai {

// Notices edits, during a run, to the files that players use in place. An engine that is restarted
// after an edit plays the new version, so its later games must never be reused as the old one's.
class EditWatch {
public:
    explicit EditWatch(const Plan& plan);

    // Looks again, unless that would cost a noticeable share of the run. Once true, it stays true.
    bool is_edited(std::size_t player);
    // The files found changed since the last call.
    std::vector<std::filesystem::path> take_edits() { return std::exchange(edits_, {}); }

private:
    struct File {
        std::filesystem::path path;
        std::string digest;
        std::string stamp{};  // when it last had that digest
        Clock::time_point next_look{};
        bool edited = false;
    };
    void look_at(File& file);

    std::vector<File> files_;
    std::vector<std::vector<std::size_t>> files_by_player_;
    std::vector<std::filesystem::path> edits_;
};

}  // namespace taikai
