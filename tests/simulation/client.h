// A player on a bad network: it sends what its view suggests, some of it twice and some never, and checks
// all that it is told.
#pragma once

#include <deque>
#include <nlohmann/json_fwd.hpp>

#include "ledger.h"
#include "node.h"
#include "service/session.h"

namespace gomoku::simulation {

class Client final : public service::Peer {
 public:
  Client(room::PlayerId id, support::Dice& dice, Ledger& ledger) : id_(id), dice_(dice), ledger_(ledger) {}

  room::PlayerId id() const { return id_; }
  std::string token() const { return "token " + text_of(id_); }
  /// Null while there is no socket.
  Node* node() const { return node_; }
  std::optional<room::RoomCode> room() const { return room_; }
  /// Nothing until the socket has been sent a `state`.
  const std::optional<View>& view() const { return view_; }
  /// Whether the socket is of no more use, and a new one is due.
  bool is_spent() const { return node_ == nullptr || is_spent_; }
  bool awaits_replies() const { return !awaited_.empty(); }

  /// To a room, or with none to quick match.
  void connect(Node& node, std::optional<room::RoomCode> room);
  void disconnect();

  /// Sends one command. False if the network lost it.
  bool act();

  void send(std::string_view message) override;
  void close(service::CloseCode /*code*/, std::string_view /*reason*/) override { is_spent_ = true; }

 private:
  nlohmann::json choose_command();
  nlohmann::json choose_action();
  void transmit(nlohmann::json command);
  void take_reply(const nlohmann::json& reply);
  void take_state(const nlohmann::json& state);

  const room::PlayerId id_;
  support::Dice& dice_;
  Ledger& ledger_;

  Node* node_ = nullptr;
  std::shared_ptr<service::Session> session_;
  std::optional<room::RoomCode> room_;
  bool is_spent_ = false;
  std::optional<View> view_;
  /// What anyone had been told when the socket opened.
  room::Seq known_at_join_{};
  std::optional<int> seat_;
  int turn_ = 0;
  std::string step_;
  std::string offer_;
  /// Commands in this room, kept across sockets to be sent again.
  std::deque<std::string> history_;
  std::map<std::int64_t, std::string> awaited_;
  std::int64_t last_id_ = 0;
  /// By game and point: how often it has sent that move, and whether its seat has been heard to play it.
  struct Attempts {
    int sent = 0;
    bool was_played = false;
  };
  std::map<std::string, Attempts> moves_;
};

}  // namespace gomoku::simulation
