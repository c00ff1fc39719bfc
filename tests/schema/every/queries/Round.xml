<?xml version="1.0" encoding="UTF-8"?>
<Query>
  <Ring around="self" radius="6" inner="2" spacing="2"/>
</Query>
