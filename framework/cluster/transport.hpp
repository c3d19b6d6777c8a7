// Messages between the ranks of an MPI job. The MPI code is a module of its own, loaded only under
// mpirun, so that the program neither needs MPI nor pays for starting it.
#pragma once

#include <optional>
#include <string>

namespace taikai {

class Transport {
public:
    struct Message {
        int from;
        std::string bytes;
    };

    virtual ~Transport() = default;
    virtual int rank() const = 0;
    virtual int ranks() const = 0;
    // On this machine, this one included.
    virtual int neighbours() const = 0;
    // Neither of these waits, since waiting in MPI spins on a core that could be playing.
    virtual void send(int to, std::string bytes) = 0;
    virtual std::optional<Message> poll() = 0;
    // All ranks must call it, once every message has been read. A rank that exits without it ends the job.
    virtual void finish() = 0;
};

}  // namespace taikai

// The module's entry. The caller owns the result.
extern "C" [[gnu::visibility("default")]] taikai::Transport* taikai_mpi_transport();
