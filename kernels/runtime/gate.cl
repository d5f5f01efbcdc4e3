// The Gate is declared in src/runtime/gpu/gate.rs.

FUNCTION bool is_closed(const Gate gate) { return gate.word != 0 && *global_at(u64, gate.word) == gate.closed; }

FUNCTION void close_gate(const Gate gate) {
    if (gate.word != 0) {
        post(u64, global_at(u64, gate.word), gate.closed);
    }
}
