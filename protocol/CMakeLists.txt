add_library(korol_protocol STATIC
  text/unicode.cpp text/words.cpp
  files/byte_source.cpp files/line_source.cpp files/sink.cpp
  notation/fen_fields.cpp notation/fen_finder.cpp notation/fen_reader.cpp notation/fen_writer.cpp
  notation/move_reader.cpp notation/move_writer.cpp notation/names.cpp notation/read_move.cpp notation/reasons.cpp
  formats/csv.cpp formats/csv_cells.cpp formats/epd.cpp formats/format.cpp formats/jsonl.cpp formats/kpos.cpp
  formats/library.cpp formats/pgn.cpp formats/pgn_games.cpp formats/pgn_scanner.cpp formats/position_file.cpp
  formats/reader.cpp formats/record.cpp formats/writer.cpp
  files/system.cpp)
target_link_libraries(korol_protocol PUBLIC korol_engine fmt::fmt PRIVATE Boost::headers nlohmann_json::nlohmann_json Iconv::Iconv)
set_target_properties(korol_protocol PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 14)
