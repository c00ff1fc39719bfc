<Machine>
  <Parameter name="tune" type="name" default="hm"/>
  <State name="Hum"><Enter><Call>ff_Say(tune)</Call></Enter></State>
</Machine>
