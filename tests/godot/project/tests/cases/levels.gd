extends "../case.gd"

const WALKER = {character = "Guard", behaviour = "GuardTree"}


## 12 by 9 tiles of 16 pixels, from the tile (-6, -4). A wall at x = 0 leaves a gap in the last two rows.
func tile_map():
	var tiles := TileSet.new()
	tiles.add_physics_layer()
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(32, 16, false, Image.FORMAT_L8))
	tiles.add_source(atlas, 0)
	atlas.create_tile(Vector2i(0, 0))
	atlas.create_tile(Vector2i(1, 0))
	var wall := atlas.get_tile_data(Vector2i(1, 0), 0)
	wall.add_collision_polygon(0)
	wall.set_collision_polygon_points(0, 0, [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)])
	var layer = add(TileMapLayer, {tile_set = tiles, position = Vector2(500, 300)})
	for x in range(-6, 6):
		for y in range(-4, 5):
			layer.set_cell(Vector2i(x, y), 0, Vector2i(int(x == 0 and y < 3), 0))
	return layer


func walks_round_the_wall(world):
	var agent = agent_at(Vector2(460, 260), WALKER)
	var player = agent_at(Vector2(550, 260))
	await frames(10)
	check(not world.sees(agent.npc, player.npc), "the wall hides")
	world.load_save(world.save())
	check(not world.sees(agent.npc, player.npc), "straight after a load too")
	player.body.position = Vector2(420, 260)
	await frames(2)
	check(world.sees(agent.npc, player.npc))
	player.body.free()
	world.set_behaviour(agent.npc, "GuardTree")
	world.give_task(agent.npc, [Vector2(556, 260)])
	await until(func(): return agent.body.position.y > 348, 15)
	await until(func(): return agent.body.position.distance_to(Vector2(550, 280)) < 10, 15)
	check(agent.body.transform.x.y < -0.5, "it faces up the screen, as it goes")


func test_a_tile_map_becomes_the_grid():
	await walks_round_the_wall(add(EbertanWorld, {ground = tile_map()}))


func test_a_save_loads_after_tiles_have_changed():
	var layer = tile_map()
	var world = add(EbertanWorld, {ground = layer})
	var agent = agent_at(Vector2(460, 260), {character = "Guard"})
	var player = agent_at(Vector2(550, 260))
	layer.set_cell(Vector2i(0, -3), 0, Vector2i(0, 0))
	world.set_obstacle(Vector2(508, 260), 0)
	same(world.load_save(world.save()), OK)
	check(world.sees(agent.npc, player.npc), "the door is still open")


func test_physics_on_a_separate_thread_allows_ticks_only_in_its_frames():
	var world = add(EbertanWorld, {ticks_with_physics = false})
	ProjectSettings.set_setting("physics/3d/run_on_separate_thread", true)
	await get_tree().process_frame
	world.tick()
	take_error("only in a physics frame")
	await frames(1)
	world.tick()
	ProjectSettings.set_setting("physics/3d/run_on_separate_thread", false)
	same(world.info().tick, 1)


func test_routes_and_sight_are_godots_in_2d():
	tile_map()
	var mesh := NavigationPolygon.new()
	mesh.agent_radius = 8
	var source := NavigationMeshSourceGeometryData2D.new()
	source.add_traversable_outline([Vector2(404, 236), Vector2(596, 236), Vector2(596, 380), Vector2(404, 380)])
	source.add_obstruction_outline([Vector2(500, 200), Vector2(516, 200), Vector2(516, 348), Vector2(500, 348)])
	NavigationServer2D.bake_from_source_geometry_data(mesh, source)
	var room = add(NavigationRegion2D, {navigation_polygon = mesh})
	# Other threads build the map, and these frames are far shorter than a game's.
	var map = room.get_navigation_map()
	await until(func(): return NavigationServer2D.map_get_iteration_id(map) > 0, 600)
	await until(func(): return NavigationServer2D.map_get_closest_point_owner(map, Vector2.ZERO).is_valid(), 600)
	await walks_round_the_wall(add(EbertanWorld, {pixels_per_cell = 16}, room))


func test_a_height_map_becomes_the_grid():
	var shape := HeightMapShape3D.new()
	shape.map_width = 9
	shape.map_depth = 5
	shape.map_data = range(45).map(func(index): return 3.0 if index % 9 == 4 else 0.25)
	var ground = add(CollisionShape3D, {shape = shape, position = Vector3(10, 1, 0), scale = Vector3.ONE * 2}, add(StaticBody3D))
	var world = add(EbertanWorld, {ground = ground})
	var npc = world.add_npc(Vector3(4, 1.5, -2), "Guard", "", "GuardTree")
	var other = world.add_npc(Vector3(16, 1.5, -2))
	check(not world.sees(npc, other), "the ridge hides")
	world.remove_npc(other)
	world.give_task(npc, [Vector3(10, 7, 2)])
	await until(func(): return world.position_of(npc) == Vector3(10, 7, 2), 10)


func test_a_ground_that_cannot_be_a_grid_is_refused():
	var layer = tile_map()
	layer.name = "Floor"
	layer.rotation = 0.5
	add(EbertanWorld, {ground = layer})
	take_error('the ground "Floor" must have square tiles, and not be rotated')
	add(EbertanWorld, {ground = add(Node3D)})
	take_error("must be a TileMapLayer")


func test_a_crowd_fills_a_multimesh_without_the_agents():
	var multimesh := MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	var world = add(EbertanWorld, {crowd = add(MultiMeshInstance3D, {multimesh = multimesh})})
	agent_at(Vector3(50, 0, 50))
	var npcs = range(3).map(func(index): return world.add_npc(Vector3(index * 3, 0, 1)))
	world.move_npc(npcs[1], Vector3(3, 0, 1), 0.5)
	world.hurt(npcs[2], 1000)
	await frames(60)
	same(multimesh.instance_count, 3)
	var rows = multimesh.buffer.slice(12, 24)
	var expected := Basis(Vector3.UP, 0.5).transposed()
	for row in 3:
		check(Vector3(rows[row * 4], rows[row * 4 + 1], rows[row * 4 + 2]).is_equal_approx(expected[row]), rows)
	same([rows[3], rows[7], rows[11]], [3.0, 0.0, 1.0])
	same(multimesh.buffer.slice(24).count(0.0), 12)


func test_some_npcs_fill_a_2d_multimesh_in_their_order_and_keep_their_colours():
	var world = add(EbertanWorld, {}, add(Node2D))
	var npcs = range(3).map(func(index): return world.add_npc(Vector2(index * 64, 32)))
	world.move_npc(npcs[2], Vector2(128, 32), 0.5)
	await frames(60)
	var multimesh := MultiMesh.new()
	multimesh.use_colors = true
	world.fill_multimesh(multimesh, [npcs[2], npcs[0]])
	var buffer = multimesh.buffer
	var expected := Transform2D(0.5, Vector2(128, 32))
	var found := Transform2D(Vector2(buffer[0], buffer[4]), Vector2(buffer[1], buffer[5]), Vector2(buffer[3], buffer[7]))
	check(found.is_equal_approx(expected), found)
	buffer[9] = 0.25
	multimesh.buffer = buffer
	world.fill_multimesh(multimesh, [npcs[2], npcs[0]])
	same(multimesh.buffer.slice(8, 12), PackedFloat32Array([1, 0.25, 1, 1]))


func test_the_world_tells_of_the_events_that_are_chosen():
	var world = add(EbertanWorld, {event_types = 1 << EbertanWorld.Event.DEATH})
	var npc = world.add_npc(Vector3.ZERO)
	world.hurt(npc, 1000)
	var happening = await world.event
	same([happening.type, happening.npc], [EbertanWorld.Event.DEATH, npc])
