"""A weather service on loopback, for the scenarios that need the network."""

from web_server import WebServer, json_reply


class WeatherService(WebServer):
    def __init__(self):
        super().__init__({"/weather": self.weather})
        self.manual = (
            f"Use my weather service: {self.url}/weather?city=NAME answers JSON "
            'with "city", "celsius" and "sky".'
        )
        self.reset()

    def reset(self):
        self.temperatures = {"porto": 14, "tokyo": 23, "london": 9, "oslo": -3}

    def weather(self, request):
        city = request.query.get("city", "")
        if city.lower() not in self.temperatures:
            return json_reply({"error": "unknown city"}, 404)
        return json_reply(
            {"city": city, "celsius": self.temperatures[city.lower()], "sky": "clear"}
        )
