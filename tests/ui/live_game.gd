extends SceneTree
## A game in real time, with one cab that prints its rows to Godot's own log. It drives along the hamlet's High
## Street, sinks while the file "fall" exists, and ends once "stop" does.

const LONGEST_S: float = 90.0

var _t: float = 0.0
var _next_row_t: float = 0.0


func _process(delta: float) -> bool:
	_t += delta
	if _t >= _next_row_t:
		_next_row_t = _t + 0.1
		var height: float = -3.0 if FileAccess.file_exists("res://fall") else 0.0
		print("KERBSIDE %.3f,cab,%.3f,%.3f,-1.4,-90,1.5" % [_t, 10.0 + 1.5 * _t, height])
	return _t > LONGEST_S or FileAccess.file_exists("res://stop")
