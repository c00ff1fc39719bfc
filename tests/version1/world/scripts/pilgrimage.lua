function story(turn, director)
  for _, goal in ipairs(turn.goals) do
    director.give_task(turn.hero, { places = { goal.cell }, seconds = 60 })
  end
end
