extends AnimatableBody3D
## Paints a car that is no cab. Its name chooses the colour, so a restored game looks the same.

const COLORS: PackedColorArray = [
	Color(0.9, 0.9, 0.92),
	Color(0.55, 0.58, 0.62),
	Color(0.2, 0.22, 0.26),
	Color(0.62, 0.12, 0.12),
	Color(0.16, 0.3, 0.58),
	Color(0.2, 0.42, 0.32),
]


func _ready() -> void:
	var paint: StandardMaterial3D = StandardMaterial3D.new()
	paint.vertex_color_use_as_albedo = true
	paint.vertex_color_is_srgb = true
	paint.roughness = 0.6
	paint.albedo_color = COLORS[name.hash() % COLORS.size()]
	($Body as MeshInstance3D).material_override = paint
