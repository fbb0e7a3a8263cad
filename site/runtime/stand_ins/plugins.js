// No editor, terminal or error box: each would be one more request before Python starts.
export default {};
