function cost(ground)
  if ground.kind == "mud" then return ground.cost * 2 end
end

function travel(step)
  if step.kind == "mud" then step.speed, step.animation = step.speed / 2, "wade" end
end
