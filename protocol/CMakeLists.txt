# Each file NAME.cpp of this folder is a language, and defines NAME().
file(GLOB language_files CONFIGURE_DEPENDS language/languages/*.cpp)
foreach(file ${language_files})
  get_filename_component(name ${file} NAME_WE)
  string(APPEND KOROL_LANGUAGE_DECLARATIONS "const Language& ${name}();\n")
  string(APPEND KOROL_LANGUAGE_ADDRESSES "&${name}(), ")
endforeach()
configure_file(language/languages.cpp.in languages.cpp @ONLY)

# What both programs share.
add_library(korol_protocol STATIC
  text/letters.cpp text/names.cpp text/unicode.cpp text/words.cpp
  language/argument.cpp language/error.cpp language/language.cpp language/message.cpp
  ${language_files} ${CMAKE_CURRENT_BINARY_DIR}/languages.cpp
  files/byte_source.cpp files/line_source.cpp files/packer.cpp files/safe_file.cpp files/sink.cpp
  files/system.cpp files/temporary_file.cpp
  notation/fen_fields.cpp notation/fen_finder.cpp notation/fen_reader.cpp notation/fen_writer.cpp
  notation/move_pattern.cpp notation/move_writer.cpp notation/move_reader.cpp notation/reasons.cpp
  formats/csv.cpp formats/csv_cells.cpp formats/csv_layout.cpp formats/epd.cpp formats/epd_operands.cpp
  formats/format.cpp formats/letters_guess.cpp
  formats/json_object.cpp formats/jsonl.cpp formats/kpos.cpp formats/position_cell.cpp
  formats/cell_values.cpp formats/game_cell.cpp formats/headings.cpp formats/table_record.cpp
  formats/storage.cpp formats/pgn.cpp formats/pgn_game.cpp formats/pgn_parser.cpp formats/pgn_parts.cpp
  formats/pgn_plain_run.cpp formats/pgn_scanner.cpp formats/movetext.cpp formats/pgn_annotations.cpp formats/pgn_recorder.cpp
  formats/pgn_tags.cpp formats/pgn_words.cpp formats/polyglot.cpp
  formats/position_file.cpp formats/reader.cpp formats/record.cpp formats/replacement.cpp formats/syzygy.cpp
  formats/syzygy_checksum.cpp formats/syzygy_table.cpp formats/writer.cpp
  render/attack_report.cpp render/evasion_report.cpp render/king_report.cpp render/outcome_report.cpp
  render/commentary.cpp render/move_report.cpp render/summary_report.cpp render/text_board.cpp render/svg_board.cpp render/verdict_report.cpp
  lessons/collector.cpp lessons/composer.cpp lessons/exercise.cpp lessons/exercise_record.cpp lessons/marking.cpp
  lessons/move_questions.cpp lessons/picker.cpp lessons/square_questions.cpp lessons/topics.cpp
  lessons/lesson_reports.cpp lessons/word_questions.cpp
  commands/analysis.cpp commands/answer.cpp commands/arguments.cpp commands/editing.cpp 
  commands/position_report.cpp commands/play.cpp commands/program.cpp commands/query.cpp commands/quiz.cpp commands/random.cpp
  commands/storage.cpp commands/table.cpp commands/workspace.cpp)
target_compile_definitions(korol_protocol PRIVATE KOROL_VERSION="${PROJECT_VERSION}")
target_link_libraries(korol_protocol
  PUBLIC korol_engine fmt::fmt
  PRIVATE Boost::headers nlohmann_json::nlohmann_json utf8proc::utf8proc Iconv::Iconv)
set(windows_files files/system_windows.cpp)
if(WIN32)
  target_sources(korol_protocol PRIVATE ${windows_files})
else()
  target_sources(korol_protocol PRIVATE files/system_posix.cpp)
endif()
# Few translation units parse the large headers few times, and let the readers inline the notation.
set_target_properties(korol_protocol PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 30)
# These bring in windows.h, whose macros must not reach other files.
set_source_files_properties(${windows_files} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(READ ${PROJECT_SOURCE_DIR}/book/openings.txt KOROL_OPENINGS)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/book/openings.txt)
configure_file(session/built_in_openings.cpp.in built_in_openings.cpp @ONLY)

# What only the engine needs.
add_library(korol_session STATIC
  session/bench.cpp session/dispatcher.cpp session/go_request.cpp session/help.cpp session/opening_book.cpp
  session/options.cpp session/player.cpp session/printer.cpp session/request.cpp session/searches.cpp
  session/uci_reports.cpp session/session.cpp uci/loop.cpp uci/uci_frontend.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/built_in_openings.cpp)
target_link_libraries(korol_session PUBLIC korol_protocol)
set_target_properties(korol_session PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_executable(korol console/console.cpp console/console_frontend.cpp console/menu.cpp main.cpp)
target_link_libraries(korol PRIVATE korol_session Boost::program_options)
set_target_properties(korol PROPERTIES UNITY_BUILD ON)

if(KOROL_LIBEDIT)
  korol_link_optional(korol OPTION KOROL_LIBEDIT LIBRARY edit HEADER editline/readline.h
    PACKAGE libedit-dev FEATURE "line editing in the console")
  target_sources(korol PRIVATE console/line_editor.cpp)
else()
  target_sources(korol PRIVATE console/plain_line_editor.cpp)
endif()
