function think()
  ff_Wander(6)
end
