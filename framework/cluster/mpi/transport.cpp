#include <list>

#include <mpi.h>

#include <taikai/cluster/transport.hpp>

namespace taikai {
namespace {

class MpiTransport final : public Transport {
public:
    MpiTransport() {
        MPI_Init(nullptr, nullptr);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
        MPI_Comm_size(MPI_COMM_WORLD, &ranks_);
        MPI_Comm machine = MPI_COMM_NULL;
        MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
        MPI_Comm_size(machine, &neighbours_);
        MPI_Comm_free(&machine);
    }

    int rank() const override { return rank_; }
    int ranks() const override { return ranks_; }
    int neighbours() const override { return neighbours_; }

    void send(int to, std::string bytes) override {
        Outgoing& message = outgoing_.emplace_back(Outgoing{std::move(bytes), MPI_REQUEST_NULL});
        MPI_Isend(message.bytes.data(), static_cast<int>(message.bytes.size()), MPI_BYTE, to, 0, MPI_COMM_WORLD,
                  &message.request);
    }

    std::optional<Message> poll() override {
        outgoing_.remove_if([](Outgoing& message) {
            int sent = 0;
            MPI_Test(&message.request, &sent, MPI_STATUS_IGNORE);
            return sent != 0;
        });
        // The first probe may only fetch a message from the network, for the second to find.
        MPI_Status status{};
        int arrived = 0;
        for (int attempt = 0; attempt < 2 && arrived == 0; ++attempt)
            MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &arrived, &status);
        if (arrived == 0) return std::nullopt;
        int size = 0;
        MPI_Get_count(&status, MPI_BYTE, &size);
        Message message{status.MPI_SOURCE, std::string(static_cast<std::size_t>(size), '\0')};
        MPI_Recv(message.bytes.data(), size, MPI_BYTE, message.from, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        return message;
    }

    void finish() override {
        for (Outgoing& message : outgoing_) MPI_Wait(&message.request, MPI_STATUS_IGNORE);
        MPI_Finalize();
    }

private:
    struct Outgoing {
        std::string bytes;
        MPI_Request request;
    };

    int rank_ = 0;
    int ranks_ = 1;
    int neighbours_ = 1;
    std::list<Outgoing> outgoing_;
};

}  // namespace
}  // namespace taikai

taikai::Transport* taikai_mpi_transport() { return new taikai::MpiTransport; }
