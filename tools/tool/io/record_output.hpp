#pragma once

#include "tools/tool/io/output.hpp"

namespace korol::tool {

/// Writes what was read, or made of it, in the format that the call asks for, and says what could not be.
class RecordOutput {
public:
    /// Formats records on any thread, for the output to take as they are.
    class Drafter {
    public:
        /// Requires a joinable format.
        Drafter(const RecordOutput& output, const Format& format) : output_(output), writer_(format.create(sink_)) {}

        /// Empty if there would be anything new to report. That record must go to `write`.
        std::string draft(Record& record, std::string_view file, std::size_t line);

    private:
        const RecordOutput& output_;
        StringSink sink_;
        std::unique_ptr<Writer> writer_;
    };

    RecordOutput(const Invocation& call, const Format& format);

    /// See `Writer`.
    void expect(std::string_view key) { writer_->expect(key); }
    /// Gives the record the field, in the place of one with its key.
    void set(Record& record, Field field);
    /// `file` and `line` say where it came from.
    void write(Record& record, std::string_view file, std::size_t line);
    void write_draft(std::string_view text);
    /// Puts the output in place, unless nothing could be read.
    void finish(bool has_read_any);

private:
    void complete(Record& record, std::string_view file, std::size_t line) const;

    const Invocation& call_;
    bool with_source_, keeps_en_passant_;
    Output output_;
    std::unique_ptr<Writer> writer_;
    std::vector<std::string> replaced_keys_;
    std::size_t written_ = 0, refused_ = 0;
};

/// The options that it obeys.
void declare_record_output(OptionList& options, const char* to_help);

}  // namespace korol::tool
