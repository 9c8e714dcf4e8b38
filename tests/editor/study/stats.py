from godot import Resource, export_range, exposed


@exposed(class_name=True)
class Stats(Resource):
    vigour = export_range(0, 10, default=3)
