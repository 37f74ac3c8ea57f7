#include "tools/tool/io/record_output.hpp"

#include <fmt/format.h>

#include "protocol/language/phrases/rules.hpp"
#include "protocol/language/phrases/tool.hpp"
#include "protocol/notation/reasons.hpp"
#include "protocol/text/unicode.hpp"

namespace korol::tool {

RecordOutput::RecordOutput(const Invocation& call, const Format& format)
    : call_(call),
      with_source_(call.has(option::source)),
      keeps_en_passant_(call.has(option::keep_en_passant)),
      output_(call, &format),
      writer_(format.create(output_)) {
    if (call.has(option::bom) && &format != &csv_format) throw UsageError{say::bom_needs_csv};
    if (call.has(option::bom)) output_.write(byte_order_mark);
}

void RecordOutput::set(Record& record, Field field) {
    const std::string key = field.key;
    if (record.set(std::move(field)) && std::ranges::count(replaced_keys_, key) == 0) replaced_keys_.push_back(key);
}

void RecordOutput::complete(Record& record, std::string_view file, std::size_t line) const {
    if (!keeps_en_passant_ && record.diagram.en_passant) record.diagram = without_idle_en_passant(record.diagram);
    if (with_source_) record.fields.push_back({"source", fmt::format("{}:{}", printable(file), line)});
}

std::string RecordOutput::Drafter::draft(Record& record, std::string_view file, std::size_t line) {
    if (find_defects(record.diagram)) return {};
    output_.complete(record, file, line);
    const std::size_t known_losses = writer_->losses().size();
    sink_.text.clear();
    return writer_->write(record) || writer_->losses().size() != known_losses ? std::string{} : sink_.text;
}

void RecordOutput::write_draft(std::string_view text) {
    output_.write(text);
    ++written_;
}

void RecordOutput::write(Record& record, std::string_view file, std::size_t line) {
    if (find_defects(record.diagram))
        call_.diagnostics.warn(file, line, say::not_playable(why_unplayable(record.diagram)));
    complete(record, file, line);
    const Failure failure = writer_->write(record);
    ++(failure ? refused_ : written_);
    if (failure) call_.diagnostics.refuse(file, line, *failure);
}

void RecordOutput::finish(bool has_read_any) {
    const bool has_failed = written_ == 0 && (refused_ > 0 || (!has_read_any && call_.diagnostics.has_failures()));
    if (has_failed && call_.output_path()) return call_.diagnostics.report(say::no_record_read);
    writer_->finish();
    if (!replaced_keys_.empty()) call_.diagnostics.warn(say::fields_replaced(texts_of(replaced_keys_)));
    if (const auto lost = writer_->losses().warning()) call_.diagnostics.warn(*lost);
    output_.commit();
}

void declare_record_output(OptionList& options, const char* to_help) {
    options.output()
        .value(option::to, "FORMAT", to_help)
        .flag(option::source, "record each position's file and line")
        .flag(option::keep_en_passant, "keep an en passant square that allows no capture")
        .flag(option::bom, "start a CSV with a byte-order mark, by which Excel knows UTF-8");
}

}  // namespace korol::tool
