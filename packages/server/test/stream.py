"""Streams a record and meets each kind of error, through OpenAI's client. Prints what it saw as JSON."""
import json, os
import openai
from pydantic import BaseModel

class Invoice(BaseModel):
    number: str
    total: float

client = openai.OpenAI(base_url=os.environ["CREDALGRAPH_URL"] + "/v1", api_key="unused")

def streamed(text, model="default", **more):
    messages = [{"role": "user", "content": text}]
    try:
        with client.chat.completions.stream(model=model, messages=messages, response_format=Invoice, **more) as stream:
            completion = stream.get_final_completion()
    except openai.APIStatusError as error:
        return {"error": type(error).__name__, "code": error.code, "param": error.param}
    message = completion.choices[0].message
    value = message.parsed and message.parsed.model_dump()
    return {"value": value, "refusal": message.refusal, "status": completion.verdict["status"]}

outcomes = [streamed("sure"), streamed("split"), streamed("broken"), streamed("sure", n=2), streamed("sure", "gpt")]
print(json.dumps({"models": [model.id for model in client.models.list()], "outcomes": outcomes}))
