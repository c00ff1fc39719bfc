<Mover><Cost terrain="peak">impassable</Cost></Mover>
