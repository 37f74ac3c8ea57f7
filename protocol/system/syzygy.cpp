#include "protocol/system/syzygy.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/endings/tablebase.hpp"
#include "protocol/language/phrases/files.hpp"
#include "protocol/text/words.hpp"

namespace korol {
namespace {

constexpr char folder_separator = fs::path::preferred_separator == '/' ? ':' : ';';

Result<std::vector<SyzygyTable>> tables_in(const fs::path& folder) {
    if (!tablebase::is_built_in()) return fail(say::no_syzygy_support);
    std::error_code error;
    std::vector<SyzygyTable> tables;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder, error}) {
        const auto table = SyzygyTable::at(entry.path());
        if (table && !table->has_possible_size()) return fail(say::table_damaged(echo_path(table->path)));
        if (table && table->is_probed()) tables.push_back(*table);
    }
    if (error) return fail(say::cannot_read(file_named(folder), error.message()));
    if (tables.empty()) return fail(say::no_table_in(echo_path(folder)));
    return tables;
}

}  // namespace

std::vector<Error> SyzygyFolders::open(const std::string& folders) {
    stop_checking();
    tables_.clear();
    passed_ = trusted_ = 0;
    take_news();

    std::vector<Error> left_out;
    std::vector<std::string_view> usable;
    for (const std::string_view folder : split(folders, folder_separator)) {
        if (folder.empty()) continue;
        if (const auto tables = tables_in(to_path(folder))) {
            tables_.insert(tables_.end(), tables->begin(), tables->end());
            usable.push_back(folder);
        } else {
            left_out.push_back(tables.error());
        }
    }
    std::ranges::stable_sort(tables_, {}, &SyzygyTable::men);
    tablebase::open(fmt::to_string(fmt::join(usable, std::string_view{&folder_separator, 1})));
    if (tables_.empty()) return left_out;

    // A full set takes minutes or hours to read, and a GUI waits for its `readyok`.
    constexpr std::uint64_t at_once = 256 << 20;
    if (check(at_once)) checking_ = std::async(std::launch::async, [this] { check(UINT64_MAX); });
    return left_out;
}

bool SyzygyFolders::check(std::uint64_t most_bytes) {
    SyzygyPasses passes;
    while (passed_ < tables_.size() && !stop_) {
        const SyzygyTable& table = tables_[passed_];
        if (!passes.has(table)) {
            if (table.stamp.size > most_bytes) return true;
            most_bytes -= table.stamp.size;
            if (!table.has_right_checksum(stop_)) {
                const std::scoped_lock lock{news_mutex_};
                if (!stop_) news_.damage = fail(say::table_damaged(echo_path(table.path)));
                return false;
            }
            passes.add(table);
        }
        ++passed_;
        if (passed_ == tables_.size() || tables_[passed_].men() > table.men()) trust_passed_tables();
    }
    return false;
}

void SyzygyFolders::trust_passed_tables() {
    std::vector<Material> endings;
    for (; trusted_ < passed_; ++trusted_) endings.push_back(tables_[trusted_].material);
    tablebase::trust(endings);
    const std::scoped_lock lock{news_mutex_};
    news_.men = tablebase::most_men();
}

bool SyzygyFolders::is_checking(std::chrono::milliseconds patience) const {
    return checking_.valid() && checking_.wait_for(patience) != std::future_status::ready;
}

void SyzygyFolders::look_for_changes() {
    const auto changed = std::ranges::find_if(tables_, &SyzygyTable::was_rewritten);
    if (changed == tables_.end()) return;
    stop_checking();
    tablebase::distrust();
    const std::scoped_lock lock{news_mutex_};
    news_ = {fail(say::table_changed(echo_path(changed->path))), 0};
    tables_.clear();
}

Tablebases::News SyzygyFolders::take_news() {
    const std::scoped_lock lock{news_mutex_};
    return std::exchange(news_, {});
}

void SyzygyFolders::stop_checking() {
    stop_ = true;
    if (checking_.valid()) checking_.wait();
    stop_ = false;
}

}  // namespace korol
