#pragma once

#include <map>

#include "tools/tool/finding/added_fields.hpp"
#include "tools/tool/io/output.hpp"

namespace korol::tool {

/// `--count-by`: how often each value of some fields occurs, and how those games ended.
class Census {
public:
    explicit Census(const Invocation& call);

    /// Empty without that option.
    static std::vector<std::string> keys_of(const Invocation& call);

    /// `added` are what `fields` has made for the record.
    Failure count(const Record& record, std::span<const Field> added, const AddedFields& fields);
    /// Writes the table. It has the results only `of_games`.
    void finish(bool of_games);

private:
    struct Row {
        std::uint64_t count = 0;
        /// White's wins, the draws, and Black's wins.
        std::array<std::uint64_t, 3> results{};
    };

    const Invocation& call_;
    std::vector<std::string> keys_;
    std::vector<bool> was_seen_;
    Output output_;
    std::map<std::vector<std::string>, Row> rows_;
};

}  // namespace korol::tool
