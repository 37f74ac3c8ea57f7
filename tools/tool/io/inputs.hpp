#pragma once

#include <exception>

#include "tools/tool/io/input_files.hpp"
#include "tools/tool/io/input_reader.hpp"
#include "tools/tool/io/pipeline.hpp"

namespace korol::tool {

/// Some entries, for another thread to work on.
struct EntryBatch {
    struct Item {
        Entry entry;
        std::string file;
    };

    std::vector<Item> items;
    /// What was read, if some of it may be parts of a file. The thread that works on the batch makes `items` of it.
    std::vector<Item> with_parts;
    /// How far the reading had come with the last.
    std::uint64_t bytes_done = 0;
    /// What ended the reading. It is thrown only after the entries before it are dealt with.
    std::exception_ptr failure;
};

/// The entries of all inputs, one file after another.
class Inputs {
public:
    Inputs(const Invocation& call, ReadOptions options);
    explicit Inputs(const Invocation& call) : Inputs(call, call.read_options()) {}
    /// For a job that needs no fields. See `ReadOptions::stride`.
    static Inputs positions_of(const Invocation& call, std::size_t stride = 1);

    /// Any entry at all, unreported. Returns false at the end.
    bool next_entry(Entry& entry);
    /// The next position, after reporting its repairs and whatever was refused before it.
    bool next_position(Entry& entry);

    /// Every position, or the one that `--index` names. A record that cannot be read still counts.
    void for_each_chosen(const std::function<void(const Entry&)>& use);

    /// Puts all entries through `run_pipeline`, in batches of at most `largest`. `Batch` derives from `EntryBatch`.
    template <class Batch, class Work, class Drain>
    void in_parallel(int threads, Work work, Drain drain, std::size_t largest = SIZE_MAX) {
        // A part is too much for a job that asks for small batches, or that answers for each of its positions.
        const bool takes_parts = threads > 1 && largest == SIZE_MAX && options_.selection != Selection::all;
        options_.part_size = takes_parts ? part_size : 0;
        const auto read_and_work = [&](Batch& batch, int thread) {
            if (options_.part_size > 0) read_parts(batch);
            work(batch, thread);
        };
        const auto drain_and_show = [&](Batch& batch) {
            if (!drain(batch)) return false;
            if (batch.failure) std::rethrow_exception(batch.failure);
            for (const auto& [entry, file] : batch.items) count(entry);
            if (shows_progress_) call_.diagnostics.show_progress({batch.bytes_done, total_bytes_, positions_});
            return true;
        };
        run_pipeline<Batch>(
            threads, [&](Batch& batch, std::size_t size) { return fill(batch, std::min(size, largest)); },
            read_and_work, drain_and_show);
    }

    /// Whether all are regular files, which another `Inputs` can read too.
    [[nodiscard]] bool can_be_read_twice() const { return total_bytes_ > 0; }
    /// For a job that knows better how far it has come.
    void leave_progress_to_caller() { shows_progress_ = false; }

    /// The file of the last entry, as messages name it.
    [[nodiscard]] const std::string& file() const { return current_->name(); }

private:
    static constexpr std::size_t part_size = 1 << 16;

    /// It shows no progress, since batches are read ahead of the work.
    bool read(Entry& entry);
    bool fill(EntryBatch& batch, std::size_t size);
    void read_parts(EntryBatch& batch) const;
    void count(const Entry& entry);
    [[nodiscard]] std::uint64_t bytes_done() const { return finished_bytes_ + current_->bytes_done(); }

    const Invocation& call_;
    ReadOptions options_;
    const Format* format_;
    std::vector<Operand> operands_;
    std::size_t opened_ = 0;
    std::optional<InputReader> current_;
    bool has_failed_ = false, shows_progress_ = true;
    std::uint64_t total_bytes_ = 0, finished_bytes_ = 0, entries_ = 0, positions_ = 0;
};

}  // namespace korol::tool
