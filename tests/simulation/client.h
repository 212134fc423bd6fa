// A player on a bad network: it sends what its view suggests, some of it twice and some never, and checks
// all that it is told. A rival also tries every way to win without playing.
#pragma once

#include <deque>
#include <nlohmann/json_fwd.hpp>

#include "ledger.h"
#include "node.h"

namespace gomoku::simulation {

class Client final : public Peer {
 public:
  Client(room::PlayerId id, bool is_rival, support::Dice& dice, Ledger& ledger)
      : id_(id), is_rival_(is_rival), dice_(dice), ledger_(ledger) {}

  room::PlayerId id() const { return id_; }
  bool is_rival() const { return is_rival_; }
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
  void close(CloseCode /*code*/, std::string_view /*reason*/) override { is_spent_ = true; }

 private:
  nlohmann::json choose_command();
  nlohmann::json choose_trick();
  nlohmann::json choose_action();
  nlohmann::json choose_seat_gift();
  void transmit(nlohmann::json command);
  void take_reply(const nlohmann::json& reply);
  void take_state(const nlohmann::json& state);

  const room::PlayerId id_;
  const bool is_rival_;
  support::Dice& dice_;
  Ledger& ledger_;

  Node* node_ = nullptr;
  std::shared_ptr<api::Session> session_;
  std::optional<room::RoomCode> room_;
  bool is_spent_ = false;
  std::optional<View> view_;
  /// What anyone had been told when the socket opened.
  room::Seq known_at_join_{};
  std::optional<int> seat_;
  bool is_paused_ = false;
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
