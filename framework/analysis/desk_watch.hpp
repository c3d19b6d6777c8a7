// The caller's view of a job's desks.
#pragma once

#include <taikai/analysis/inquiry.hpp>

namespace taikai {

class DeskWatch {
public:
    // Create it before the job, which then shares the states.
    DeskWatch(const Inquiry& inquiry, std::size_t desks);
    DeskWatch(const DeskWatch&) = delete;
    DeskWatch& operator=(const DeskWatch&) = delete;
    ~DeskWatch();

    std::span<DeskState> states() const { return states_; }
    // Call it now and then. It notes the longest question in `progress`, and returns a hang if there is one.
    std::optional<Failure> look(InquiryProgress& progress);

private:
    struct Sighting {
        std::uint64_t question = 0;
        std::uint64_t nodes = 0;
        Clock::time_point asked;
        Clock::time_point counted;
    };

    const Inquiry& inquiry_;
    std::span<DeskState> states_;
    std::vector<Sighting> sightings_;
};

// Where an inquiry runs this entrant.
Placement placement_in(const Inquiry& inquiry, const Entrant& entrant);

}  // namespace taikai
