// Puts a log's rows in time order, however many there are.
#pragma once

#include "core/runtime/base/run.h"

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

class QTemporaryFile;

namespace kerbside::logs {

/// One row, in the internal frame. A quantity that the row does not give is not a number.
struct Entry {
    static constexpr float missing = std::numeric_limits<float>::quiet_NaN();
    static constexpr std::int32_t noMoney = std::numeric_limits<std::int32_t>::min();

    double t = 0;
    Vec3 pos;
    float heading = missing;
    float speedMps = missing;
    float offsetM = 0;
    VehicleId vehicle;
    /// It need not be one of the graph's.
    EdgeId edge;
    std::int32_t quote = noMoney;
    std::int32_t charge = noMoney;
    std::optional<RideState> state;
    std::optional<std::uint8_t> lane;
    /// The index of its vehicle type.
    std::uint8_t type = 0;
};

/// Sorts in memory a batch at a time. Full batches go to a temporary file, and are merged as they are read.
class EntryStore {
public:
    EntryStore() : EntryStore(1'000'000) {}
    explicit EntryStore(std::size_t batchSize);
    EntryStore(EntryStore&&) noexcept;
    EntryStore& operator=(EntryStore&&) noexcept;
    ~EntryStore();

    /// Throws InputError where the temporary file cannot be written.
    void add(const Entry& entry);
    /// After the last `add`.
    void close();
    std::uint64_t size() const { return m_spilt + m_batch.size(); }

    /// In chunks. Entries of one time keep their order.
    void read(const std::function<void(std::span<const Entry>)>& take) const;

private:
    void spill();
    void merge(const std::function<void(std::span<const Entry>)>& take) const;

    std::size_t m_batchSize;
    std::vector<Entry> m_batch;
    std::unique_ptr<QTemporaryFile> m_file;
    std::uint64_t m_spilt = 0;
};

} // namespace kerbside::logs
